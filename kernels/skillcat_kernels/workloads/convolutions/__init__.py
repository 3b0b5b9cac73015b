"""Each result comes from a window that slides over the input, as in stencils and pooling too."""
