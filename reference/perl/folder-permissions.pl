# Acl, Cacl, Toil and Trouble: write the rights that a folder has and those that it should have
# in the same sorted form, and compare the two strings.
use v5.36;
use open qw(:std :utf8);
use List::Util qw(uniq);

sub make_plan ($department, $auditors, @teams) {
    my $stem = "$department/${department}_";
    my %plan = (
        $department         => { $department                => 'R' },
        "${stem}Open"       => { $department                => 'W', Everyone => 'R' },
        "${stem}Management" => { "${department}_Management" => 'W' },
    );
    for my $team (@teams) {
        $plan{"$stem$team"}         = { $department    => 'R' };
        $plan{"$stem$team/Shared"}  = { $department    => 'R', $team => 'W' };
        $plan{"$stem$team/Private"} = { $team          => 'W' };
        $plan{"$stem$team/Lead"}    = { "${team}_lead" => 'W' };
    }
    $_->{$auditors} //= 'R' for values %plan;
    return \%plan;
}

# Goes down from the top for as long as the path stays in the plan.
sub planned_rights ($plan, $path) {
    my ($folder, @names) = split m{/}, $path;
    for my $name (@names) {
        last unless $plan->{"$folder/$name"};
        $folder .= "/$name";
    }
    return $plan->{$folder};
}

sub parse_folder ($line) {
    my ($path, $rights) = split /\|/, $line, 2;
    return $path => { split /[ :]/, $rights };
}

sub rights_text ($rights) {
    return 'none' unless %$rights;
    return join ' ', map { "$_:$rights->{$_}" } sort keys %$rights;
}

sub problem ($plan, $path, $rights) {
    my $want = rights_text(planned_rights($plan, $path));
    return "$path: missing; want $want" unless $rights;
    my $has = rights_text($rights);
    return "$path: has $has; want $want" if $has ne $want;
    return;
}

my ($department, $teams, $auditors, @lines) = map { tr/\r\n//dr } <STDIN>;
my $plan      = make_plan($department, $auditors, split / /, $teams);
my %rights_on = map { parse_folder($_) } @lines;

my @paths    = uniq keys %$plan, keys %rights_on;
my @problems = map { problem($plan, $_, $rights_on{$_}) } sort @paths;
say for @problems;
say 'Folders to fix: ', scalar @problems;
