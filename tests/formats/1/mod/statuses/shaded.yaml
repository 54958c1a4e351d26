format: 1
permanent: true
healing: 3
hover: 0.5
hides: true
