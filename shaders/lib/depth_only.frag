// Writes nothing but depth, for drawing into a shadow map.
void main() {}
