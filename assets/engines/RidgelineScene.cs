// Builds the scene that Ridgeline exported, in Unity. Install the package com.unity.cloud.gltfast, put the export's
// folder in Assets, and choose Tools > Build Ridgeline Scene. A project needs only one copy of this file.
#if UNITY_EDITOR
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEditor;
using UnityEngine;

public static class RidgelineScene
{
#pragma warning disable 649  // JsonUtility fills these.
    [Serializable] class Heightmaps { public int pixels; public float min, max; }
    [Serializable] class Textures { public string splat_0, splat_1; }
    [Serializable] class Group { public string model; public int first, count; }
    [Serializable] class Model { public string name, file; public float height, solid_radius; }
    [Serializable] class Layer { public string name, colour, normal; public float metres; }
    [Serializable] class Tile
    {
        public int column, row;
        public float west, north, side;
        public string heightmap, water, structures, instances;
        public Textures textures;
        public Group[] groups;
    }
    [Serializable] class Export
    {
        public Heightmaps heightmaps;
        public Tile[] tiles;
        public Model[] models;
        public Layer[] materials;
    }
#pragma warning restore 649

    // glTFast mirrors X. Half a turn more makes X east and Z north.
    static readonly Quaternion halfTurn = Quaternion.Euler(0, 180, 0);

    [MenuItem("Tools/Build Ridgeline Scene")]
    static void Build()
    {
        string json = EditorUtility.OpenFilePanel("Choose the export's scene/scene.json", "Assets", "json");
        if (json == "") return;
        string folder = FileUtil.GetProjectRelativePath(Path.GetDirectoryName(json).Replace('\\', '/')) + "/";
        Export export = JsonUtility.FromJson<Export>(File.ReadAllText(json));
        Transform top = new GameObject("Ridgeline").transform;
        TerrainLayer[] layers = export.materials.Select(layer => LayerOf(folder, layer)).ToArray();
        TreePrototype[] trees = export.models.Select(model => new TreePrototype { prefab = PrefabOf(folder, model) }).ToArray();
        foreach (Tile tile in export.tiles)
        {
            var data = new TerrainData { heightmapResolution = export.heightmaps.pixels };
            AssetDatabase.CreateAsset(data, $"{folder}terrain_x{tile.column}_y{tile.row}.asset");
            data.size = new Vector3(tile.side, (export.heightmaps.max - export.heightmaps.min) * 65536 / 65535, tile.side);
            data.SetHeights(0, 0, HeightsOf(folder + tile.heightmap, export.heightmaps.pixels));
            data.terrainLayers = layers;
            Paint(data, folder + tile.textures.splat_0, folder + tile.textures.splat_1);
            data.treePrototypes = trees;
            data.SetTreeInstances(TreesOf(folder, export, tile).ToArray(), true);

            Transform terrain = Terrain.CreateTerrainGameObject(data).transform;
            terrain.SetParent(top);
            terrain.position = new Vector3(tile.west, export.heightmaps.min, -tile.north - tile.side);
            if (tile.water != "") Place(folder + tile.water, top);
            if (tile.structures == "") continue;
            foreach (MeshFilter structure in Place(folder + tile.structures, top).GetComponentsInChildren<MeshFilter>())
                structure.gameObject.AddComponent<MeshCollider>();
        }
        AssetDatabase.SaveAssets();
    }

    static GameObject Place(string path, Transform parent)
    {
        // A file's lone node is its root, and must keep its own place, so a holder takes the turn.
        var holder = new GameObject(Path.GetFileNameWithoutExtension(path));
        holder.transform.SetParent(parent, false);
        holder.transform.localRotation = halfTurn;
        UnityEngine.Object.Instantiate(AssetDatabase.LoadAssetAtPath<GameObject>(path), holder.transform, false);
        return holder;
    }

    // The file's first row is the south one, as Unity's is.
    static float[,] HeightsOf(string path, int pixels)
    {
        byte[] bytes = File.ReadAllBytes(path);
        var heights = new float[pixels, pixels];
        for (int k = 0; k < pixels * pixels; ++k) heights[k / pixels, k % pixels] = BitConverter.ToUInt16(bytes, 2 * k) / 65536f;
        return heights;
    }

    static TerrainLayer LayerOf(string folder, Layer material)
    {
        var importer = (TextureImporter)AssetImporter.GetAtPath(folder + material.normal);
        importer.textureType = TextureImporterType.NormalMap;
        importer.SaveAndReimport();
        var layer = new TerrainLayer
        {
            diffuseTexture = AssetDatabase.LoadAssetAtPath<Texture2D>(folder + material.colour),
            normalMapTexture = AssetDatabase.LoadAssetAtPath<Texture2D>(folder + material.normal),
            tileSize = Vector2.one * material.metres,
        };
        AssetDatabase.CreateAsset(layer, folder + material.name + ".terrainlayer");
        return layer;
    }

    static void Paint(TerrainData data, params string[] splatMaps)
    {
        float[,,] weights = null;
        for (int map = 0; map < splatMaps.Length; ++map)
        {
            var splat = new Texture2D(1, 1, TextureFormat.RGBA32, false, true);
            splat.LoadImage(File.ReadAllBytes(splatMaps[map]));
            if (weights == null) data.alphamapResolution = Mathf.ClosestPowerOfTwo(splat.width);
            int side = data.alphamapResolution;
            weights = weights ?? new float[side, side, 4 * splatMaps.Length];
            for (int k = 0; k < side * side; ++k)
            {
                Color texel = splat.GetPixel(k % side * splat.width / side, k / side * splat.height / side);
                for (int channel = 0; channel < 4; ++channel) weights[k / side, k % side, 4 * map + channel] = texel[channel];
            }
            UnityEngine.Object.DestroyImmediate(splat);
        }
        data.SetAlphamaps(0, 0, weights);
    }

    static GameObject PrefabOf(string folder, Model model)
    {
        var root = new GameObject(model.name);
        float[] screenShares = { 0.15f, 0.05f, 0.004f };
        Renderer[] levels = Place(folder + model.file, root.transform).GetComponentsInChildren<Renderer>();
        root.AddComponent<LODGroup>().SetLODs(levels.Select((level, k) => new LOD(screenShares[k], new[] { level })).ToArray());
        if (model.solid_radius > 0)
        {
            var trunk = root.AddComponent<CapsuleCollider>();
            trunk.radius = model.solid_radius;
            trunk.height = model.height;
            trunk.center = Vector3.up * model.height / 2;
        }
        GameObject prefab = PrefabUtility.SaveAsPrefabAsset(root, Path.ChangeExtension(folder + model.file, "prefab"));
        UnityEngine.Object.DestroyImmediate(root);
        return prefab;
    }

    static IEnumerable<TreeInstance> TreesOf(string folder, Export export, Tile tile)
    {
        byte[] bytes = tile.instances == "" ? new byte[0] : File.ReadAllBytes(folder + tile.instances);
        foreach (Group group in tile.groups)
        {
            int prototype = Array.FindIndex(export.models, model => model.name == group.model);
            for (int index = group.first; index < group.first + group.count; ++index)
            {
                Func<int, float> field = k => BitConverter.ToSingle(bytes, 24 * index + 4 * k);
                yield return new TreeInstance
                {
                    prototypeIndex = prototype,
                    position = new Vector3((field(0) - tile.west) / tile.side, 0, 1 - (field(2) - tile.north) / tile.side),
                    rotation = field(3) * Mathf.Deg2Rad,
                    widthScale = field(4),
                    heightScale = field(4),
                    color = Color.white,
                    lightmapColor = Color.white,
                };
            }
        }
    }
}
#endif
