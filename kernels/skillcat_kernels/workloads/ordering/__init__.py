"""Operations that put elements in order."""
