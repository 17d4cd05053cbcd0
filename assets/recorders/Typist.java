// Starts an unchanged Java program, and hands it its input a line at a time, as a terminal does.
// Otherwise the first Scanner takes all the answers, and a program that makes one for each question
// finds none left.
//
//     java knights_tour.Typist MAIN_CLASS [ARGUMENT...]
package knights_tour;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;

public final class Typist extends FilterInputStream {
  private Typist(InputStream typed) {
    super(typed);
  }

  // A reader goes on to the next line if it is told that one is waiting.
  @Override
  public int available() {
    return 0;
  }

  @Override
  public int read(byte[] bytes, int from, int most) throws IOException {
    int count = 0;
    for (int next = 0; count < most && next != '\n'; ++count) {
      next = in.read();
      if (next < 0) return count > 0 ? count : -1;
      bytes[from + count] = (byte) next;
    }
    return count;
  }

  public static void main(String[] words) throws Throwable {
    System.setIn(new Typist(System.in));
    Method main = Class.forName(words[0]).getDeclaredMethod("main", String[].class);
    main.setAccessible(true);
    try {
      main.invoke(null, (Object) Arrays.copyOfRange(words, 1, words.length));
    } catch (InvocationTargetException wrapped) {
      throw wrapped.getCause();
    }
  }
}
