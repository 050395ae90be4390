// Classes of models::PlantMaterial, whose values are declared for every shader, in that enum's order.
// That order is: the cards, from the two broad-leaved ones up to `tuftMaterial`; barks; `ribsMaterial`, for cacti; and
// then stones.

// A card is a flat quad with a picture of leaves or twigs on it.
bool isLeafCard(int material) { return material <= tuftMaterial; }

bool isBroadleaf(int material) { return material <= smallLeavesMaterial; }
bool isStone(int material) { return material >= stoneMaterial; }

// Bark, or the body of a cactus.
bool isTrunk(int material) { return material > tuftMaterial && material < stoneMaterial; }

// All but cacti and stones.
bool bendsInWind(int material) { return material < ribsMaterial; }
