# Monitoring Support: look before each write, to report what was there. Core Perl has no XML
# parser, so two files are compared by cutting them into tags and text, each in a standard form.
use v5.36;
use File::Basename qw(dirname);
use File::Path     qw(make_path);

my @ITEMS           = qw(MonitorCPU MonitorRAM MonitorDisk MonitorNetwork);
my $BYTE_ORDER_MARK = "\xEF\xBB\xBF";

sub read_file ($path) {
    open my $file, '<', $path or die "Cannot read $path: $!";
    local $/;
    return scalar <$file>;
}

sub write_file ($path, $text) {
    make_path(dirname $path);
    open my $file, '>', $path or die "Cannot write $path: $!";
    print $file $text;
}

sub configuration ($name, $address, @cells) {
    my @elements;
    for my $index (grep { $cells[$_] ne '' } keys @cells) {
        my ($item, $setting) = ($ITEMS[$index], ucfirst lc $cells[$index]);
        push @elements, "    <$item>$setting</$item>";
    }
    my $elements = join "\n", @elements;
    return <<~"XML";
        <?xml version="1.0" encoding="utf-8"?>
        <DRSmonitoring xmlns="http://schemas.drsmonitoring.org/metadata/2013/11">
          <Server Name="$name" IPAddress="$address" />
          <Monitoring>
        $elements
          </Monitoring>
        </DRSmonitoring>
        XML
}

# Sorts the attributes, and spells <a/> as <a></a>. Each value ends in "<", which none can hold.
sub standard_tag ($tag) {
    my ($name)     = $tag =~ m{^<(/?[^\s/>]+)}a;
    my %values     = $tag =~ /([^\s=]+) \s*=\s* (?| "([^"]*)" | '([^']*)' )/agx;
    my $attributes = join '', map { " $_=$values{$_}<" } sort keys %values;
    return "<$name$attributes>" . ($tag =~ m{/>$} ? "</$name>" : '');
}

sub standard_xml ($xml) {
    $xml =~ s/^$BYTE_ORDER_MARK//;
    $xml =~ s/<[?!][^>]*>//g;    # The declaration and the comments.
    $xml =~ s/\s*(<[^>]*>)\s*/standard_tag($1)/age;
    return $xml;
}

sub set_registry ($key) {
    my $path = "$key/Monitoring";
    return 'correct' if -f $path && read_file($path) =~ /^1\r?$/;
    my $report = -d $key ? 'corrected' : 'created';
    write_file($path, "1\n");
    return $report;
}

sub install ($path, $xml) {
    return 'unchanged' if -f $path && standard_xml(read_file($path)) eq standard_xml($xml);
    my $report = -f $path ? 'replaced' : 'installed';
    write_file($path, $xml);
    return $report;
}

sub roll_out ($name, $xml) {
    write_file("monitoringfiles/$name.xml", $xml);
    return qw(unreachable unreachable) unless -d "servers/$name";
    return (
        set_registry("servers/$name/registry/DRSmonitoring"),
        install("servers/$name/drsmonitoring/DRSconfig.xml", $xml),
    );
}

my (undef, @rows) = map { tr/\r\n//dr } <STDIN>;

say 'Server,Registry,Config';
for my $row (@rows) {
    my ($name, $address, @cells) = split /,/, $row;
    say join ',', $name, roll_out($name, configuration($name, $address, @cells));
}
