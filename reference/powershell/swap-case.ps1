# If at First You Don't Succeed: look each character up in a table of repairs.

function Repair-Text([string] $Text) {
    $typed = 'a'..'z' + 'A'..'Z' + '0123456789'.ToCharArray()
    $meant = 'A'..'Z' + 'a'..'z' + '9012345678'.ToCharArray()
    # A plain @{} is case-blind.
    $repairs = [Collections.Generic.Dictionary[char, object]]::new()
    for ($index = 0; $index -lt $typed.Count; $index++) {
        $repairs[$typed[$index]] = $meant[$index]
    }
    -join $(foreach ($character in $Text.ToCharArray()) { $repairs[$character] ?? $character })
}

Repair-Text ([Console]::In.ReadToEnd())
