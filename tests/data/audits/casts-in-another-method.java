class Level {
  void load(int option) {
    switch (option) {
      default: {
        int[][] board = {{0,0,0,0,5,0,0,0,6},{2,0,7,0,0,6,0,3,0},{9,0,0,3,2,0,0,0,8},{0,0,5,0,0,0,8,0,9},{0,0,0,0,0,0,0,0,0},{0,9,3,0,0,0,0,5,0},{0,6,9,7,0,0,0,0,5},{0,4,0,0,8,0,0,0,1},{3,0,0,0,9,0,0,0,0}};
      }
    }
  }
  void close(Event event) {
    ((Node) (event.source())).scene().hide();
  }
}
