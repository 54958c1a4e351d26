format: 1
name: Lamplighters
version: 1.10
description: |
  Those who light the lamps.
  Fiat lux! Да будет свет! 🏮
author: Zoë
