// Classes of models::PlantMaterial, whose values are declared for every shader, in that enum's order.
// That order is: the cards, from the two broad-leaved ones up to `tuft`; barks; `ribs`, for cacti; and then stones.

// A card is a flat quad with a picture of leaves or twigs on it.
bool isCard(int material) { return material <= tuft; }

bool isBroadleaf(int material) { return material <= smallLeaves; }
bool isStone(int material) { return material >= stone; }

// Bark, or the body of a cactus.
bool isTrunk(int material) { return material > tuft && material < stone; }

// All but cacti and stones.
bool bendsInWind(int material) { return material < ribs; }
