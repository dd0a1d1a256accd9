"""Prints nested modules with many times the ops that start threads. Arguments name attributes
that every hundredth module gets."""

import sys

for number in range(400):
    attributes = ", ".join(sys.argv[1:]) if number % 100 == 37 else ""
    print(f"module @m{number} attributes {{{attributes}}} {{")
    print(f'  %v0 = "test.make"() {{id = {number}}} : () -> i32')
    for step in range(30):
        print(f"  %w{step} = unrealized_conversion_cast %v{step} : i32 to i{number + 33}")
        print(f"  %v{step + 1} = unrealized_conversion_cast %w{step} : i{number + 33} to i32")
    print('  "test.use"(%v30) : (i32) -> ()\n}')
