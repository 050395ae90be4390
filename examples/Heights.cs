// Prints the height at each "x z" that it reads, through P/Invoke: mcs Heights.cs && mono Heights.exe SEED PRESET
// In Unity, put the shared library in Assets/Plugins and keep the class RidgelineTerrain. Unity's +Z is north.
using System;
using System.Globalization;
using System.Runtime.InteropServices;

public sealed class RidgelineTerrain : SafeHandle
{
    const string Library = "libridgeline";

    [StructLayout(LayoutKind.Sequential)]
    struct Grid
    {
        public double x, z, step;
        public int columns, rows;
        public double firstColumn, firstRow, detail;
    }

    [DllImport(Library)] static extern IntPtr rl_last_error();
    [DllImport(Library)] static extern IntPtr rl_terrain_from_seed(ulong seed, string preset);
    [DllImport(Library)] static extern void rl_terrain_free(IntPtr terrain);
    [DllImport(Library)] static extern float rl_height_at(RidgelineTerrain terrain, double x, double z);
    [DllImport(Library)]
    static extern int rl_sample(RidgelineTerrain terrain, string layer, ref Grid grid, [Out] float[] values, UIntPtr count);

    static Exception LastError() => new ArgumentException(Marshal.PtrToStringAnsi(rl_last_error()));

    public RidgelineTerrain(ulong seed, string preset) : base(IntPtr.Zero, true)
    {
        SetHandle(rl_terrain_from_seed(seed, preset));
        if (IsInvalid) throw LastError();
    }

    public override bool IsInvalid => handle == IntPtr.Zero;

    protected override bool ReleaseHandle()
    {
        rl_terrain_free(handle);
        return true;
    }

    public float HeightAt(double x, double z)
    {
        float height = rl_height_at(this, x, z);
        if (float.IsNaN(height)) throw LastError();
        return height;
    }

    /// <summary>Rows from the north-west corner at x and z.</summary>
    public float[] Heights(double x, double z, double step, int columns, int rows)
    {
        var grid = new Grid { x = x, z = z, step = step, columns = columns, rows = rows };
        var values = new float[columns * rows];
        if (rl_sample(this, "height", ref grid, values, (UIntPtr)values.Length) != 0) throw LastError();
        return values;
    }
}

static class Program
{
    static void Main(string[] arguments)
    {
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        using (var terrain = new RidgelineTerrain(ulong.Parse(arguments[0]), arguments[1]))
        {
            for (string line; (line = Console.ReadLine()) != null;)
            {
                double[] place = Array.ConvertAll(line.Split(' '), double.Parse);
                Console.WriteLine(terrain.Heights(place[0], place[1], 1, 1, 1)[0].ToString("G9"));
            }
        }
    }
}
