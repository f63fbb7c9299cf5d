#!/usr/bin/env python
from ginsite.command import main

if __name__ == "__main__":
    main()
