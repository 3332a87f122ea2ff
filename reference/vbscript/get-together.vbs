' Let's Get Together: gather the first line of each text file into a new file.
Option Explicit

Dim fso, names, file, name, gathered, source
Set fso = CreateObject("Scripting.FileSystemObject")

names = Array()
For Each file In fso.GetFolder("Scripts").Files
    If LCase(fso.GetExtensionName(file.Name)) = "txt" Then InsertSorted names, file.Name
Next

Set gathered = fso.CreateTextFile("Temp\Newfile.txt")
For Each name In names
    Set source = fso.OpenTextFile(fso.BuildPath("Scripts", name))
    If Not source.AtEndOfStream Then gathered.WriteLine source.ReadLine
    source.Close
Next
gathered.Close

Sub InsertSorted(list, item)
    Dim i
    ReDim Preserve list(UBound(list) + 1)
    For i = UBound(list) To 1 Step -1
        If LCase(list(i - 1)) < LCase(item) Then Exit For
        list(i) = list(i - 1)
    Next
    list(i) = item
End Sub
