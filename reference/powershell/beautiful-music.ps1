# Making Beautiful Music: subset sum, with the reachable totals as the bits of one big integer.
# Walking back through the songs then shows which of them a total needs.
using namespace System.Collections.Generic

$shortestPlaylist = 75 * 60
$longestPlaylist = 80 * 60

function ConvertTo-Song([string] $Csv) {
    # With -Header instead, a first artist who starts with # would be taken for a comment.
    foreach ($row in ConvertFrom-Csv "Artist,Title,Time`n$Csv") {
        $minutes, $seconds = [int[]] $row.Time.Split(':')
        [pscustomobject] @{
            Artist  = $row.Artist
            Title   = $row.Title
            Seconds = 60 * $minutes + $seconds
        }
    }
}

function Get-SortKey([string] $Artist) {
    # ToLowerInvariant skips the dotted capital I. UTF-8 bytes sort as code points do.
    $lowered = $Artist.Replace("`u{130}", "i`u{307}").ToLowerInvariant()
    [Convert]::ToHexString([Text.Encoding]::UTF8.GetBytes($lowered))
}

function Group-SongByArtist([object[]] $Songs) {
    $artists = [SortedDictionary[string, object[]]]::new([StringComparer]::Ordinal)
    foreach ($song in $Songs) {
        $artists[(Get-SortKey $song.Artist)] += @($song)
    }
    $artists.Values
}

function Test-Total([bigint] $Totals, [int] $Seconds) {
    -not ($Totals -shr $Seconds).IsEven
}

function Find-Playlist([object[]] $Songs) {
    $fitsOnCd = ([bigint]::One -shl ($longestPlaylist + 1)) - 1
    $totals = [bigint]::One
    $steps = [Stack[object]]::new()
    foreach ($artistSongs in Group-SongByArtist $Songs) {
        $withNone = $withUpToOne = $totals
        foreach ($song in $artistSongs) {
            # Before[n] holds the totals of earlier songs, at most n of them by this artist.
            $steps.Push(@{ Song = $song; Before = @($withNone, $withUpToOne, $totals) })
            $totals = ($totals -bor ($withUpToOne -shl $song.Seconds)) -band $fitsOnCd
            $withUpToOne = ($withUpToOne -bor ($withNone -shl $song.Seconds)) -band $fitsOnCd
        }
    }

    $secondsLeft = $totals.GetBitLength() - 1
    if ($secondsLeft -lt $shortestPlaylist) { return }

    $playlist = [Stack[object]]::new()
    $artist = ''
    foreach ($step in $steps) {
        if (-not $artist.Equals($step.Song.Artist)) {
            $artist = $step.Song.Artist
            $songsAllowed = 2
        }
        if (-not (Test-Total $step.Before[$songsAllowed] $secondsLeft)) {
            $playlist.Push($step.Song)
            $secondsLeft -= $step.Song.Seconds
            $songsAllowed--
        }
    }
    $playlist
}

function Format-Time([int] $Seconds) {
    '{0}:{1:00}' -f [Math]::Floor($Seconds / 60), ($Seconds % 60)
}

$playlist = @(Find-Playlist @(ConvertTo-Song ([Console]::In.ReadToEnd())))
if ($playlist.Count -eq 0) {
    'No playlist'
}
else {
    foreach ($song in $playlist) {
        $song.Artist, $song.Title, (Format-Time $song.Seconds) -join "`t"
    }
    ''
    "Total music time: $(Format-Time ($playlist | Measure-Object Seconds -Sum).Sum)"
}
