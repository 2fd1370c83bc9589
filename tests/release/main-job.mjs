// What an installed package has to be able to do.

export function mainJob({ FlowGrid, Game, level, solveBest, verify }) {
  const game = new Game(level(1));
  game.tick(30);
  game.route("CW", solveBest(level(1)).routes.CW);
  const grid = FlowGrid.fromNetId("5x5:174c367964aaee659e5a81c14");
  return `${verify(game.log(), level(1)).result.score} ${grid.countSolutions()}`;
}
