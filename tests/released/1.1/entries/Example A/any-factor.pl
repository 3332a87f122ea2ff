my $number = <STDIN>;
print((grep { $number % $_ == 0 } 2 .. $number)[0], "\n");
