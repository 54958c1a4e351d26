format: 1
extends: lamplighter
name: Link Boy
faction: Day Watch
cost: 90
scale: 0.8
weapon: spark_sling
abilities: []
