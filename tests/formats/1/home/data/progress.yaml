format: 1
wins:
- {campaign: long-night, level: dusk, spent: 270}
