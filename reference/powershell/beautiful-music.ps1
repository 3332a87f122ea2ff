# Making Beautiful Music: there are too many playlists to try, but few totals that fit on a CD.
# So keep one playlist for each total, in a hashtable, and extend them an artist at a time.
using namespace System.Collections.Generic

$shortest = 75 * 60
$longest = 80 * 60

function ConvertTo-Song([string[]] $Lines) {
    # With -Header instead, a first artist who starts with # would be taken for a comment.
    foreach ($row in @('Artist,Title,Time') + $Lines | ConvertFrom-Csv) {
        $minutes, $seconds = [int[]] ($row.Time -split ':')
        [pscustomobject] @{
            Artist  = $row.Artist
            Title   = $row.Title
            Seconds = 60 * $minutes + $seconds
        }
    }
}

# Sort-Object would put the artists in dictionary order. The rules ask for code points.
function Group-ByArtist([object[]] $Songs) {
    $byArtist = [SortedDictionary[string, object[]]]::new([StringComparer]::Ordinal)
    foreach ($song in $Songs) { $byArtist[$song.Artist.ToLowerInvariant()] += @($song) }
    foreach ($entry in $byArtist.GetEnumerator()) { [pscustomobject] @{ Songs = $entry.Value } }
}

# Adds the song to each playlist in $From, and keeps the result in $To if its total is new.
function Add-Song($Song, [hashtable] $From, [hashtable] $To) {
    $seconds = $Song.Seconds
    $mostBefore = $longest - $seconds
    foreach ($total in $From.Keys) {
        if ($total -le $mostBefore -and $null -eq $To[$total + $seconds]) {
            $To[$total + $seconds] = $From[$total] + $Song
        }
    }
}

function Find-Playlist([object[]] $Songs) {
    $playlists = @{ 0 = @() }
    foreach ($artist in Group-ByArtist $Songs) {
        # The playlists that have no song by this artist, and those that have one at most.
        $withNone = $playlists.Clone()
        $withUpToOne = $playlists.Clone()
        foreach ($song in $artist.Songs) {
            # In this order, so that no playlist gets the same song twice.
            Add-Song $song -From $withUpToOne -To $playlists
            Add-Song $song -From $withNone -To $withUpToOne
        }
        foreach ($total in $shortest..$longest) {
            if ($playlists[$total]) { return $playlists[$total] }
        }
    }
}

function Format-Time([int] $Seconds) {
    '{0}:{1:00}' -f [math]::Floor($Seconds / 60), ($Seconds % 60)
}

$songs = ConvertTo-Song @($input)
$playlist = Find-Playlist $songs
if ($playlist) {
    foreach ($song in $playlist) {
        $song.Artist, $song.Title, (Format-Time $song.Seconds) -join "`t"
    }
    $total = ($playlist | Measure-Object Seconds -Sum).Sum
    ''
    "Total music time: $(Format-Time $total)"
}
else {
    'No playlist'
}
