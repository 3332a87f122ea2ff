' Squashing Bugs: back up each text file that is more than ten days old.
Option Explicit

Const OLD_AFTER_DAYS = 10

Dim fso, copied, name
Set fso = CreateObject("Scripting.FileSystemObject")
copied = Array()
BackUp fso.GetFolder("Scripts")

For Each name In copied
    WScript.Echo name
Next
WScript.Echo
WScript.Echo "Total Files: " & UBound(copied) + 1

Sub BackUp(folder)
    Dim file, subfolder
    For Each file In folder.Files
        ' DateDiff would count midnights. Subtracting gives the exact age in days.
        If LCase(Right(file.Name, 4)) = ".txt" And Now - file.DateLastModified > OLD_AFTER_DAYS Then
            file.Copy "old\"
            InsertSorted copied, file.Name
        End If
    Next
    For Each subfolder In folder.SubFolders
        BackUp subfolder
    Next
End Sub

Sub InsertSorted(list, item)
    Dim i
    ReDim Preserve list(UBound(list) + 1)
    For i = UBound(list) To 1 Step -1
        If list(i - 1) < item Then Exit For
        list(i) = list(i - 1)
    Next
    list(i) = item
End Sub
