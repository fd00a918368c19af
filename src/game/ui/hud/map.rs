//! The map of the cells that the player has seen. Its cost depends only on the cells in its frame.

use bevy::prelude::{ResMut, Single};
use bevy_egui::egui::{
    Align2, Color32, FontId, Mesh, Painter, Pos2, Rect, Stroke, Vec2, emath::GuiRounding, vec2,
};

use super::{arrow::build_arrow, legend::show_legend};
use crate::{
    game::{
        player::Player,
        theme::palette,
        ui::{
            root::RootUi,
            style::{self, to_color},
        },
    },
    gameplay::Session,
    maze::{Coord, Graph, Level, Place},
    world::layout::CELL_SPACING,
};

const BACKGROUND: Color32 = to_color(palette::MAP_WATER);
const UNVISITED: Color32 = style::BACKGROUND;
const VISITED: Color32 = Color32::from_rgb(70, 150, 160);
const PARAPET: Color32 = Color32::from_rgb(232, 124, 84);
const CORNER_RADIUS: f32 = 10.0;
/// The range of a cell's size on the full map, in points.
const MIN_CELL_SIZE: f32 = 20.0;
const MAX_CELL_SIZE: f32 = 64.0;

pub(super) fn show_map(mut root: ResMut<RootUi>, player: Single<&Player>) {
    let (screen, session) = (root.screen(), &player.session);
    let view = if player.is_map_open {
        MapView::fit_maze(screen.shrink2(vec2(16.0, 100.0)), session)
    } else {
        let size = Vec2::splat(if root.is_portrait() { 112.0 } else { 164.0 });
        MapView {
            frame: Align2::RIGHT_TOP.align_size_within_rect(size, screen.shrink(12.0)),
            cell_size: 22.0,
            center: compute_player_position(session),
        }
    };
    root.painter()
        .rect_filled(view.frame, CORNER_RADIUS, BACKGROUND);
    let painter = root.painter().with_clip_rect(view.frame.shrink(4.0));
    draw_passages(&painter, &view, session);
    draw_dead_ends(&painter, &view, session);
    draw_markers(&painter, &view, session);
    if player.is_map_open {
        root.opaque_overlay_rect = Some(view.frame.shrink(CORNER_RADIUS));
        show_legend(
            &root,
            view.frame,
            &[
                (VISITED, "walked"),
                (UNVISITED, "unexplored"),
                (PARAPET, "bridge"),
            ],
        );
    }
}

/// Maps cell coordinates to points on the screen.
struct MapView {
    frame: Rect,
    cell_size: f32,
    /// The cell coordinates at the center of the frame.
    center: Vec2,
}

impl MapView {
    /// Shows the whole maze, or as much of it around the player as is legible.
    fn fit_maze(bounds: Rect, session: &Session) -> Self {
        let size = session.maze().grid.size();
        let cells = vec2(size.width().into(), size.height().into());
        let padded = cells + Vec2::splat(1.0);
        let available_size = bounds.size().clamp(Vec2::splat(40.0), Vec2::splat(760.0));
        let cell_size = (available_size / padded)
            .min_elem()
            .clamp(MIN_CELL_SIZE, MAX_CELL_SIZE)
            .floor();
        let visible_cells = padded.min(available_size / cell_size);
        let (min_center, max_center) = (
            visible_cells / 2.0 - Vec2::splat(1.0),
            cells - visible_cells / 2.0,
        );
        Self {
            frame: Rect::from_center_size(bounds.center(), visible_cells * cell_size),
            cell_size,
            center: compute_player_position(session)
                .max(min_center)
                .min(max_center),
        }
    }

    fn to_screen(&self, position: Vec2) -> Pos2 {
        self.frame.center() + (position - self.center) * self.cell_size
    }

    fn place_to_screen(&self, session: &Session, place: Place) -> Pos2 {
        self.to_screen(session.maze().grid.position(place).to_array().into())
    }

    fn visible_coords(&self) -> impl Iterator<Item = Coord> {
        let half_size = self.frame.size() / self.cell_size / 2.0 + Vec2::splat(1.0);
        let (min, max) = (self.center - half_size, self.center + half_size);
        (min.y as u16..=max.y as u16)
            .flat_map(move |y| (min.x as u16..=max.x as u16).map(move |x| Coord::new(x, y)))
    }
}

/// In cells.
fn compute_player_position(session: &Session) -> Vec2 {
    let position = session.position() / f64::from(CELL_SPACING);
    vec2(position.x as f32, position.z as f32)
}

/// One mesh of rectangles, snapped to pixels so that they meet without seams.
fn draw_passages(painter: &Painter, view: &MapView, session: &Session) {
    let (grid, mut mesh) = (&**session.grid(), Mesh::default());
    let mut fill = |rect: Rect, color| {
        mesh.add_colored_rect(rect.round_to_pixels(painter.pixels_per_point()), color);
    };
    for coord in view
        .visible_coords()
        .filter(|&coord| session.is_seen(coord))
    {
        // The tunnel is drawn first, and the bridge over it with a gap on each side.
        for place in grid[coord]
            .levels()
            .iter()
            .rev()
            .map(|&level| Place::new(coord, level))
        {
            let center = view.place_to_screen(session, place);
            // A strip toward a neighbor. Its sizes are fractions of a cell.
            let strip = |neighbor: Place, half_width: f32, length: f32| {
                let along = view.place_to_screen(session, neighbor) - center;
                let across = along.rot90() * half_width;
                Rect::from_two_pos(center - across, center + along * length + across)
            };
            if place.level == Level::Bridge {
                for (half_width, color) in [(0.39, BACKGROUND), (0.29, PARAPET)] {
                    grid.neighbors(place)
                        .for_each(|neighbor| fill(strip(neighbor, half_width, 0.4), color));
                }
            }
            for neighbor in grid.neighbors(place) {
                fill(
                    strip(neighbor, 0.17, 0.5),
                    choose_color(session, [place, neighbor]),
                );
            }
            let room = Rect::from_center_size(center, Vec2::splat(0.34 * view.cell_size));
            fill(room, choose_color(session, [place; 2]));
        }
    }
    painter.add(mesh);
}

/// Without a mark, a dead end would look like a passage that leads into the unseen.
fn draw_dead_ends(painter: &Painter, view: &MapView, session: &Session) {
    for coord in view
        .visible_coords()
        .filter(|&coord| session.is_seen(coord))
    {
        let place = Place::ground(coord);
        if session.grid().contains_place(place) && session.grid().neighbors(place).count() == 1 {
            let (center, radius) = (view.place_to_screen(session, place), view.cell_size * 0.11);
            for diagonal in [vec2(radius, radius), vec2(radius, -radius)] {
                painter.line_segment(
                    [center - diagonal, center + diagonal],
                    Stroke::new(1.5, BACKGROUND),
                );
            }
        }
    }
}

fn choose_color(session: &Session, ends: [Place; 2]) -> Color32 {
    let is_hinted =
        |place: &Place| session.hint_path().contains(place) || *place == session.walker().place;
    if !session.hint_path().is_empty() && ends.iter().all(is_hinted) {
        style::HIGHLIGHT
    } else if ends.iter().all(|&place| session.has_walked(place)) {
        VISITED
    } else {
        UNVISITED
    }
}

fn draw_markers(painter: &Painter, view: &MapView, session: &Session) {
    let (maze, size) = (session.maze(), view.cell_size);
    let outline = Stroke::new(1.5, BACKGROUND);
    let start = view.place_to_screen(session, maze.start_place());
    painter.circle(start, size * 0.24, to_color(palette::START), outline);
    for lantern in session.lanterns() {
        if !lantern.collected && session.is_seen(lantern.place.at) {
            let center = view.place_to_screen(session, lantern.place);
            painter.circle(center, size * 0.36, to_color(palette::LANTERN), outline);
            let symbol = match lantern.place.level {
                Level::Bridge => "⏶",
                Level::Tunnel => "⏷",
                Level::Ground => continue,
            };
            painter.text(
                center,
                Align2::CENTER_CENTER,
                symbol,
                FontId::proportional(size * 0.6),
                BACKGROUND,
            );
        }
    }
    if session.is_seen(maze.goal) {
        let goal = view.place_to_screen(session, maze.goal_place());
        painter.circle_filled(goal, size * 0.42, BACKGROUND);
        painter.text(
            goal,
            Align2::CENTER_CENTER,
            "★",
            FontId::proportional(size * 0.8),
            style::HIGHLIGHT,
        );
    }
    let player = view.to_screen(compute_player_position(session));
    painter.circle_filled(player, (size * 0.36).max(9.0), style::TEXT);
    painter.add(build_arrow(
        player,
        session.walker().heading,
        (size * 0.3).max(7.5),
        Color32::WHITE,
    ));
}
