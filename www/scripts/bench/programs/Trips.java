import java.util.Scanner;

public class Trips {
  static final boolean[][] worked = new boolean[501][501];
  static final int[] trip = new int[501];

  static boolean place(int person, int side) {
    trip[person] = side;
    for (int other = 1; other < trip.length; other++) {
      if (worked[person][other] && (trip[other] > 0 ? trip[other] == side : !place(other, 3 - side))) return false;
    }
    return true;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int people = in.nextInt();
    for (int pairs = in.nextInt(); pairs > 0; pairs--) {
      int a = in.nextInt(), b = in.nextInt();
      worked[a][b] = worked[b][a] = true;
    }
    for (int person = 1; person <= people; person++) {
      if (trip[person] == 0 && !place(person, 1)) {
        System.out.println("IMPOSSIBLE");
        return;
      }
    }
    for (int person = 1; person <= people; person++) System.out.println(trip[person]);
  }
}
