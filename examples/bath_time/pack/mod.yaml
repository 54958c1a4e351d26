name: Bath Time
version: "1.0"
author: The Fracas contributors
description: Rubber ducks, with meshes, images and sounds of their own.
