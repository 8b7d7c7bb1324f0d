packages:
  - packages/*
  - apps/*
  - tests
  - bench
permissions:
  phaser:
    skills: false
# Its later versions ask for Node 22.
overrides:
  strip-json-comments: 5.0.3
