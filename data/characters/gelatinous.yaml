# For a body with no bones.
extends: steed
fidgets: [quiver]
cheers: [boing, quiver]
flinch: quiver
