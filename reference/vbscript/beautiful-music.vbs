' Making Beautiful Music: choose 75 to 80 minutes of songs, at most two of an artist.
'
' A playlist is Array(seconds, its songs' numbers as text). Any length in a range of five minutes
' will do, so of all playlists within one five-minute band only the shortest and the longest
' matter. A "shelf" holds those two for each band.
Option Explicit

Const SHORTEST = 4500, LONGEST = 4800, BAND = 300, LAST_SLOT = 33

Class Song
    Public Artist, Title, Duration, Seconds
End Class

Dim songs, byArtist, best, artist
Set songs = CreateObject("Scripting.Dictionary")
Set byArtist = CreateObject("Scripting.Dictionary")
ReadSongs

ReDim best(LAST_SLOT)
Shelve best, Array(0, "")
For Each artist In byArtist
    AddArtist byArtist(artist)
    PrintAndQuitIfFull
Next
WScript.Echo "No playlist"

Sub ReadSongs
    Dim cell, cells, track, parts
    Set cell = New RegExp
    cell.Pattern = """(?:[^""]|"""")*""|[^,]+"
    cell.Global = True
    Do Until WScript.StdIn.AtEndOfStream
        Set cells = cell.Execute(WScript.StdIn.ReadLine)
        Set track = New Song
        track.Artist = Unquoted(cells(0).Value)
        track.Title = Unquoted(cells(1).Value)
        track.Duration = Unquoted(cells(2).Value)
        parts = Split(track.Duration, ":")
        track.Seconds = 60 * CLng(parts(0)) + CLng(parts(1))
        byArtist(track.Artist) = byArtist(track.Artist) & " " & songs.Count
        songs.Add CStr(songs.Count), track
    Loop
End Sub

Function Unquoted(cell)
    Unquoted = cell
    If Left(cell, 1) = """" Then Unquoted = Replace(Mid(cell, 2, Len(cell) - 2), """""", """")
End Function

Sub AddArtist(numbers)
    Dim withNone, withOne(), number
    withNone = best
    ReDim withOne(LAST_SLOT)
    For Each number In Split(Trim(numbers))
        Extend withOne, number, best
        Extend withNone, number, withOne
        Extend withNone, number, best
    Next
End Sub

' Put each playlist of one shelf on another, with a song added.
Sub Extend(source, number, target)
    Dim playlist, seconds
    seconds = songs(number).Seconds
    For Each playlist In source
        If IsArray(playlist) Then
            Shelve target, Array(playlist(0) + seconds, playlist(1) & " " & number)
        End If
    Next
End Sub

Sub Shelve(shelf, playlist)
    Dim slot
    If playlist(0) > LONGEST Then Exit Sub
    slot = 2 * (playlist(0) \ BAND)
    If IsEmpty(shelf(slot)) Then
        shelf(slot) = playlist
        shelf(slot + 1) = playlist
    ElseIf playlist(0) < shelf(slot)(0) Then
        shelf(slot) = playlist
    ElseIf playlist(0) > shelf(slot + 1)(0) Then
        shelf(slot + 1) = playlist
    End If
End Sub

Sub PrintAndQuitIfFull
    Dim slot
    For slot = 2 * (SHORTEST \ BAND) To LAST_SLOT
        If IsArray(best(slot)) Then
            PrintPlaylist best(slot)(0), Split(Trim(best(slot)(1)))
            WScript.Quit
        End If
    Next
End Sub

Sub PrintPlaylist(seconds, numbers)
    Dim i, j, number
    For i = 1 To UBound(numbers)
        number = numbers(i)
        For j = i To 1 Step -1
            If LCase(songs(numbers(j - 1)).Artist) <= LCase(songs(number).Artist) Then Exit For
            numbers(j) = numbers(j - 1)
        Next
        numbers(j) = number
    Next
    For Each number In numbers
        With songs(number)
            WScript.Echo .Artist & vbTab & .Title & vbTab & .Duration
        End With
    Next
    WScript.Echo
    WScript.Echo "Total music time: " & (seconds \ 60) & ":" & Right("0" & (seconds Mod 60), 2)
End Sub
