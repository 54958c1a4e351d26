# The boards of whatever shield the wearer holds, so that it can be split and lost.
name: Wooden shield
kind: cloth
parts: [shield]
resistance: 100
padding: 20
durability: 100
flexibility: 0.1
resilience: 0.9
threshold: 5
