# Squashing Bugs: walk Scripts/, and copy each text file more than ten days old into old/.
use v5.36;
use File::Basename qw(basename);
use File::Copy     qw(copy);

my $OLD_AFTER_DAYS = 10;

sub files_under ($folder) {
    opendir my $listing, $folder or die "Cannot list $folder: $!";
    my @paths = map { "$folder/$_" } grep { !/^\./ } readdir $listing;
    return map { -d $_ ? files_under($_) : $_ } @paths;
}

sub is_text ($path) {
    return $path =~ /\.txt\z/i;
}

sub is_old ($path) {
    my $age_in_days = -M $path;
    return $age_in_days > $OLD_AFTER_DAYS;
}

sub back_up ($path) {
    copy($path, 'old/' . basename($path)) or die "Cannot back up $path: $!";
}

my @paths = grep { is_text($_) && is_old($_) } files_under('Scripts');
back_up($_) for @paths;

say for sort map { basename($_) } @paths;
say "\nTotal Files: ", scalar @paths;
