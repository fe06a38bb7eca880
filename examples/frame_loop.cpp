// A game inside a C++ frame loop. The library changes the table at once; its events go into a queue
// of animations, and the next step waits until they have played. "Drawing" is a line of text here.
#include <algorithm>
#include <array>
#include <cstdio>
#include <deque>
#include <iterator>
#include <memory>
#include <stdexcept>
#include <sto/sto.h>

namespace
{

using Game = std::unique_ptr<sto_game, decltype(&sto_game_free)>;

// Statuses and counts are both negative on failure.
int32_t check(int32_t result)
{
    if (result < 0) {
        throw std::runtime_error(sto_status_message(result));
    }
    return result;
}

Game new_game(const char *preset, int32_t players, uint64_t seed)
{
    sto_game *game = nullptr;
    check(sto_game_new(sto_rules_preset(preset), players, seed, &game));
    return {game, sto_game_free};
}

// How many frames an event takes to show. The others are left out.
int frames_for(const sto_event &event)
{
    switch (event.kind) {
    case STO_EVENT_PLAYED:
        return 20;
    case STO_EVENT_ROUND_STARTED:
    case STO_EVENT_BUST:
    case STO_EVENT_GAME_OVER:
        return 60;
    default:
        return 0;
    }
}

void draw(int frame, const sto_event &event)
{
    std::printf("frame %5d: seat %d ", frame, event.seat);
    if (event.kind == STO_EVENT_PLAYED) {
        std::array<char, STO_MAX_MOVE_TEXT> card{};
        check(sto_card_format(event.card, card.data(), STO_MAX_MOVE_TEXT));
        std::printf("lays %s, making %d\n", card.data(), event.value);
    } else if (event.kind == STO_EVENT_ROUND_STARTED) {
        std::printf("deals round %d\n", event.value);
    } else {
        std::printf(event.kind == STO_EVENT_BUST ? "busts\n" : "wins\n");
    }
}

class Table
{
  public:
    bool finished() const
    {
        return animations.empty() && sto_game_phase(game.get()) == STO_PHASE_OVER;
    }

    // One frame's work: a part of an animation, or else one step of the game.
    void update(int frame)
    {
        if (animations.empty()) {
            step();
            queue_events();
            return;
        }
        if (frames_shown == 0) {
            draw(frame, animations.front());
        }
        if (++frames_shown == frames_for(animations.front())) {
            animations.pop_front();
            frames_shown = 0;
        }
    }

  private:
    void step()
    {
        if (sto_game_phase(game.get()) == STO_PHASE_DEAL) {
            check(sto_game_deal(game.get()));
            return;
        }
        // The hard bot's default effort fits in a frame, so it needs no thread.
        sto_move move = 0;
        const auto seed = static_cast<uint64_t>(sto_game_step(game.get()));
        check(sto_bot_choose(game.get(), STO_BOT_HARD, 0, seed, &move));
        check(sto_game_apply(game.get(), sto_game_turn(game.get()), move));
    }

    //! [events]
    void queue_events()
    {
        std::array<sto_event, STO_MAX_EVENTS> events{};
        const int32_t count = check(sto_game_events(game.get(), events.data(), STO_MAX_EVENTS));
        std::copy_if(events.begin(), events.begin() + count, std::back_inserter(animations),
                     [](const sto_event &event) { return frames_for(event) > 0; });
    }
    //! [events]

    Game game = new_game("sto52", 3, 2024);
    std::deque<sto_event> animations;
    int frames_shown = 0;
};

} // namespace

int main()
{
    try {
        Table table;
        for (int frame = 0; !table.finished(); frame++) {
            table.update(frame); // A real loop would also read input and wait for the display.
        }
        return 0;
    } catch (const std::exception &error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
