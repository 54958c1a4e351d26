format: 1
units:
- {unit: link_boy, at: [-3.983473, -0.07060623], facing: 0}
- {unit: link_boy, at: [-3.99866, 2.0155373], facing: 0}
- {unit: link_boy, at: [-5.9718566, 0.9613342], facing: 0}
