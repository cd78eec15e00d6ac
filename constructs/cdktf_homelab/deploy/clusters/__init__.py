"""Operations on running clusters: compare, upgrade, reach and destroy them."""
