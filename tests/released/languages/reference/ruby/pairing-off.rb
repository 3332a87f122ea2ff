puts gets.split.combination(2).count { |a, b| a[1] == b[1] }
