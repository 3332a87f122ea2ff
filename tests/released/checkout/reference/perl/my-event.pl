print 2 * <STDIN>, "\n";
