using System;
using static Sto.Interop;

namespace Sto
{
    // Hints, and the numbers that agents work with.
    public unsafe partial class ReadOnlyGame
    {
        /// <summary>Chooses a move for the seat on turn, from what that seat may see.</summary>
        /// <param name="level">How well to play.</param>
        /// <param name="effort">The most playouts, or 0 for a default that fits in a frame.</param>
        /// <param name="seed">Decides the bot's own random choices. Never pass the game's secret seed.</param>
        public Move ChooseMove(BotLevel level, int effort = 0, ulong seed = 0)
        {
            Check(Native.sto_bot_choose(Handle, (int)level, effort, seed, out Move move));
            return move;
        }

        /// <summary>Candidate moves with their risks, the lowest first. The arguments are those of <see cref="ChooseMove"/>.</summary>
        public Hint[] Hints(int effort = 0, ulong seed = 0)
        {
            Hint* hints = stackalloc Hint[Constants.MaxHints];
            return new Span<Hint>(hints, Check(Native.sto_bot_hint(Handle, effort, seed, hints, Constants.MaxHints))).ToArray();
        }

        /// <summary>Rates the moves of <see cref="Hints"/>. Those of <see cref="Grade.Best"/> come first, in a fixed order.</summary>
        public Rating[] Advise(int effort = 0, ulong seed = 0)
        {
            Rating* ratings = stackalloc Rating[Constants.MaxHints];
            return new Span<Rating>(ratings, Check(Native.sto_bot_advise(Handle, effort, seed, ratings, Constants.MaxHints))).ToArray();
        }

        /// <summary>Rates any legal move, before it is made.</summary>
        public Rating Rate(Move move, int effort = 0, ulong seed = 0)
        {
            Check(Native.sto_bot_rate(Handle, move.Value, effort, seed, out Rating rating));
            return rating;
        }

        /// <summary>For each of <see cref="Sto.Rules.Actions"/>, 1 if the seat on turn may take it, else 0.</summary>
        public byte[] ActionMask() => List<byte>((mask, size) => Native.sto_game_action_mask(Handle, mask, size));

        /// <summary>The move that a legal action makes.</summary>
        public Move ActionToMove(int action)
        {
            Check(Native.sto_game_action_to_move(Handle, action, out Move move));
            return move;
        }

        /// <summary>The lowest action that makes a legal move.</summary>
        public int MoveToAction(Move move) => Check(Native.sto_game_move_to_action(Handle, move.Value));

        /// <summary>The table as a seat sees it, in the layout of <see cref="Observation"/>.</summary>
        public short[] Observe(int seat) => List<short>((values, size) => Native.sto_game_observe(Handle, seat, values, size));
    }
}
