-- libsto from LuaJIT's FFI, as LÖVE uses it: three bots play a game of sto52.
--
--   luajit play.lua [SEED]
local ffi = require("ffi")

-- sto.lua, beside this file, declares the whole API and loads the library.
package.path = arg[0]:gsub("[^/\\]*$", "?.lua;", 1) .. package.path
local sto = require("sto")

local PLAYERS = 3

local function check(result)
    if result < 0 then
        error({ status = result, message = ffi.string(sto.sto_status_message(result)) })
    end
    return result
end

local function move_text(move)
    local text = ffi.new("char[?]", sto.STO_MAX_MOVE_TEXT)
    return ffi.string(text, check(sto.sto_move_format(move, text, sto.STO_MAX_MOVE_TEXT)))
end

local function new_game(preset, seed)
    local rules = sto.sto_rules_preset(preset)
    local out = ffi.new("sto_game *[1]")
    if seed then
        check(sto.sto_game_new(rules, PLAYERS, seed, out))
    else
        local key = ffi.new("uint8_t[?]", sto.STO_KEY_SIZE)
        check(sto.sto_key_generate(key))
        check(sto.sto_game_new_keyed(rules, PLAYERS, key, out))
    end
    return ffi.gc(out[0], sto.sto_game_free)
end

local function play_round(game)
    local move = ffi.new("sto_move[1]")
    check(sto.sto_game_deal(game))
    print("deal")
    while sto.sto_game_phase(game) == sto.STO_PHASE_PLAY do
        local seat = sto.sto_game_turn(game)
        check(sto.sto_bot_choose(game, sto.STO_BOT_HARD, 0, sto.sto_game_step(game), move))
        check(sto.sto_game_apply(game, seat, move[0]))
        print(("seat %d plays %s"):format(seat, move_text(move[0])))
    end
end

-- A Lua number holds only 53 bits, so the seed is built as a uint64_t. Bad text gives nil.
local function parse_seed(text)
    local digits = text:match("^0*(%d+)$")
    if not digits then
        return nil
    end
    local seed = ffi.new("uint64_t")
    for digit in digits:gmatch(".") do
        seed = seed * 10 + tonumber(digit)
    end
    return tostring(seed) == digits .. "ULL" and seed or nil
end

local seed = arg[1] and parse_seed(arg[1])
if #arg > 1 or (arg[1] and not seed) then
    io.stderr:write("usage: play.lua [SEED], with a seed from 0 to 2^64 - 1\n")
    os.exit(2)
end

local game = new_game("sto52", seed)
while sto.sto_game_phase(game) ~= sto.STO_PHASE_OVER do
    play_round(game)
end
for seat = 0, PLAYERS - 1 do
    print(("seat %d takes place %d"):format(seat, sto.sto_game_place(game, seat)))
end

local dealt, refusal = pcall(check, sto.sto_game_deal(game))
if not dealt then
    print(("one more deal: %s (%d)"):format(refusal.message, refusal.status))
end
