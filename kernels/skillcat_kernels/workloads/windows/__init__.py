"""Operations in which each result comes from a window that slides over the input."""
