packages:
  - packages/*
  - apps/*
  - tests
  - bench
permissions:
  phaser:
    skills: false
