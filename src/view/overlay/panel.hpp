#pragma once

#include "view/overlay/graph_layer.hpp"
#include "view/overlay/route_query.hpp"
#include "view/overlay/timings.hpp"

namespace ledgehound::overlay {

/// What a key, or a click on the legend, asks for.
struct Order {
    /// The first eight are in the order of their keys, from F2.
    enum class Kind { Previous, Next, Fold, Pause, Step, Slow, Clear, Back, Layer, LinkKind };

    Kind kind;
    std::size_t index = 0;  ///< Of the layer, or the kind of link.
};

/// A panel, laid out and ready to draw. All boxes are in the window's pixels.
class Panel {
public:
    /// The switches, down the right of the window. The one at `pointer` is lit. `graph` is null
    /// while it is being baked, and `baked` is then the share done.
    static Panel legend(Vec2 window, const Choices& choices, const Role& role,
                        const GraphLayer* graph, double baked, std::optional<Vec2> pointer);
    /// Down the left: the switches of noises and tactics, and their pens.
    static Panel hunt(Vec2 window, const Choices& choices, std::optional<Vec2> pointer);
    /// In the bottom right corner.
    static Panel timings(Vec2 window, const Timings& timings);
    /// At the top of the window: who is picked, the answer, and the last changes of state.
    static Panel card(Vec2 window, const Instant& now, const RouteQuery& query);
    /// Along the top of a picture: whose graph it is, and the kinds of link in it.
    static Panel caption(Vec2 window, const Role& role, const GraphLayer& graph);

    const Box& box() const { return box_; }
    std::optional<Order> order_at(Vec2 pixel) const;
    void draw(sf::RenderTarget& target);

private:
    struct Words {
        std::string text;
        Vec2 at;
        TextStyle style;
    };

    /// Its parts are placed from `corner`, in pixels of a 1280 by 720 window.
    Panel(Vec2 window, Vec2 corner, double unit);

    double write(std::string_view text, Vec2 at, double size, Colour colour,
                 Align align = Align::Left);
    double width_of(std::string_view text, double size) const;
    std::string shortened(const std::string& text, double size, double room) const;
    void key(std::string_view name, Vec2 centre);
    void button(const Box& box, Order order);
    void switch_row(std::string_view name, std::string_view key_name, bool on, Order order);
    void kind_row(std::string_view name, const Pen& pen, std::optional<int> count, bool on);
    void rule();
    void header(const Role& role, const GraphLayer* graph, double baked);
    void close(double width);

    Sketch sketch_;
    double unit_;
    double y_ = 0;  ///< The top of the next row.
    Box box_;
    std::optional<Vec2> pointer_;
    std::vector<Words> words_;
    std::vector<std::pair<Box, Order>> buttons_;
};

}  // namespace ledgehound::overlay
