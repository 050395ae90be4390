// The attributes of a plant's or a stone's mesh, as models::ModelVertex. The mesh is made of pieces, such as leaf cards
// and branches. A vertex lies at its piece's anchor plus its own offset, so that a piece can shrink onto its anchor.
layout(location = 0) in vec3 vertexAnchor;
layout(location = 1) in float vertexLodRank;  // 0 to 1. Pieces of high rank are the first to be dropped with distance.
layout(location = 2) in vec3 vertexOffset;
layout(location = 3) in float vertexMaterial;
layout(location = 4) in vec3 vertexNormal;
layout(location = 5) in float vertexSkyVisibility;
layout(location = 6) in vec2 vertexUv;
layout(location = 7) in float vertexFlutterMetres;  // The metres that a gust moves its piece.
layout(location = 8) in float vertexTint;           // It is added to the plant's own.
