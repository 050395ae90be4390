// How a part is cut into triangles, as models::PartMesh.
struct PartMesh {
    int sides;
    int bands;   // From pole to pole. A prism has none.
    bool lumpy;  // Whether noise displaces its vertices.
};
