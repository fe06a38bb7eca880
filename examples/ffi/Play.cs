// libsto from C# by P/Invoke, as Unity and Godot use it: three bots play a game of sto52.
//
//   mcs Play.cs && mono Play.exe [SEED]
//
// The runtime finds "sto" as libsto.so, libsto.dylib or sto.dll.
using System;
using System.Runtime.InteropServices;
using System.Text;

enum Phase { Deal = 0, Play = 1, Over = 2 }

enum Level { Easy = 0, Medium = 1, Hard = 2 }

// A SafeHandle is freed exactly once, and never while a call is using it.
sealed class GameHandle : SafeHandle
{
    GameHandle() : base(IntPtr.Zero, true) { }

    public override bool IsInvalid => handle == IntPtr.Zero;

    protected override bool ReleaseHandle()
    {
        Native.sto_game_free(handle);
        return true;
    }
}

static class Native
{
    const string Library = "sto";
    const CallingConvention C = CallingConvention.Cdecl;

    public const int MaxMoveText = 11;
    public const int KeySize = 32;

    // Static text comes back as IntPtr: the marshaller would free a returned string.
    [DllImport(Library, CallingConvention = C)]
    public static extern IntPtr sto_status_message(int status);

    [DllImport(Library, CallingConvention = C)]
    public static extern int sto_move_format(int move, [Out] byte[] text, int capacity);

    [DllImport(Library, CallingConvention = C)]
    public static extern IntPtr sto_rules_preset(byte[] name);

    [DllImport(Library, CallingConvention = C)]
    public static extern int sto_game_new(IntPtr rules, int players, ulong seed, out GameHandle game);

    [DllImport(Library, CallingConvention = C)]
    public static extern int sto_key_generate([Out] byte[] key);

    [DllImport(Library, CallingConvention = C)]
    public static extern int sto_game_new_keyed(IntPtr rules, int players, byte[] key, out GameHandle game);

    [DllImport(Library, CallingConvention = C)]
    public static extern void sto_game_free(IntPtr game);

    [DllImport(Library, CallingConvention = C)]
    public static extern int sto_game_deal(GameHandle game);

    [DllImport(Library, CallingConvention = C)]
    public static extern int sto_game_apply(GameHandle game, int seat, int move);

    [DllImport(Library, CallingConvention = C)]
    public static extern Phase sto_game_phase(GameHandle game);

    [DllImport(Library, CallingConvention = C)]
    public static extern int sto_game_step(GameHandle game);

    [DllImport(Library, CallingConvention = C)]
    public static extern int sto_game_turn(GameHandle game);

    [DllImport(Library, CallingConvention = C)]
    public static extern int sto_game_place(GameHandle game, int seat);

    [DllImport(Library, CallingConvention = C)]
    public static extern int sto_bot_choose(GameHandle game, Level level, int effort, ulong seed, out int move);
}

sealed class StoException : Exception
{
    public StoException(int status) : base(Marshal.PtrToStringAnsi(Native.sto_status_message(status)))
    {
        Status = status;
    }

    public int Status { get; }
}

static class Program
{
    const int Players = 3;

    static int Check(int result) => result >= 0 ? result : throw new StoException(result);

    static string MoveText(int move)
    {
        var text = new byte[Native.MaxMoveText];
        return Encoding.UTF8.GetString(text, 0, Check(Native.sto_move_format(move, text, text.Length)));
    }

    static GameHandle NewGame(string preset, ulong? seed)
    {
        IntPtr rules = Native.sto_rules_preset(Encoding.UTF8.GetBytes(preset + "\0"));
        GameHandle game;
        if (seed.HasValue)
        {
            Check(Native.sto_game_new(rules, Players, seed.Value, out game));
        }
        else
        {
            var key = new byte[Native.KeySize];
            Check(Native.sto_key_generate(key));
            Check(Native.sto_game_new_keyed(rules, Players, key, out game));
        }
        return game;
    }

    static void PlayRound(GameHandle game)
    {
        Check(Native.sto_game_deal(game));
        Console.WriteLine("deal");
        while (Native.sto_game_phase(game) == Phase.Play)
        {
            int seat = Native.sto_game_turn(game);
            Check(Native.sto_bot_choose(game, Level.Hard, 0, (ulong)Native.sto_game_step(game), out int move));
            Check(Native.sto_game_apply(game, seat, move));
            Console.WriteLine($"seat {seat} plays {MoveText(move)}");
        }
    }

    static int Main(string[] args)
    {
        ulong seed = 0;
        if (args.Length > 1 || (args.Length == 1 && !ulong.TryParse(args[0], out seed)))
        {
            Console.Error.WriteLine("usage: Play.exe [SEED], with a seed from 0 to 2^64 - 1");
            return 2;
        }
        using (GameHandle game = NewGame("sto52", args.Length == 1 ? seed : (ulong?)null))
        {
            while (Native.sto_game_phase(game) != Phase.Over)
            {
                PlayRound(game);
            }
            for (int seat = 0; seat < Players; seat++)
            {
                Console.WriteLine($"seat {seat} takes place {Native.sto_game_place(game, seat)}");
            }
            try
            {
                Check(Native.sto_game_deal(game));
            }
            catch (StoException error)
            {
                Console.WriteLine($"one more deal: {error.Message} ({error.Status})");
            }
        }
        return 0;
    }
}
