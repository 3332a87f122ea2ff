# Jacks: every round clears all N jacks, in N / handful pick-ups, rounded up.
use v5.36;
use List::Util qw(sum);
use POSIX      qw(ceil);

my ($jacks) = <STDIN> =~ /\d+/g;

say 'Total jacks: ',    $jacks * $jacks;
say 'Total pick-ups: ', sum map { ceil($jacks / $_) } 1 .. $jacks;
