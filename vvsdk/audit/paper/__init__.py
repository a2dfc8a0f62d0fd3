"""The models of "Learning-Based Reconstruction Attacks on Coordinate-Obfuscated Point Clouds" (XR Security '26)."""
