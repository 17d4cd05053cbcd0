// Records what a Java program writes to its arrays and lists, for Knight's Tour to replay and judge.
//
//     java Recorder.java Tour.java [MORE.java...] [--seconds N] [--quiet] [-- ARGUMENT...]
//
// It runs a rewritten copy in memory, and writes recording.txt. It changes none of your files.
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.io.*;
import java.lang.reflect.*;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.*;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.type.TypeMirror;
import javax.tools.*;

public final class Recorder {
  private static final int KEPT_PER_SITE = 1_050_000;
  private static final long KEPT_BYTES = 100_000_000;
  private static final int TRACED_PER_SITE = 1000;
  private static final int KEPT_OUTPUT = 200_000;
  private static final String HOOK = KnightsTourHook.class.getName();

  private static final Map<String, String> SOURCES = new LinkedHashMap<>();
  private static final Map<String, Integer> PLACES = new HashMap<>();
  private static final Map<Object, List<Integer>> HOMES = new IdentityHashMap<>(); // of objects in arrays
  private static final StringBuilder LINES = new StringBuilder("@recording 1\n@language java\n");
  private static final ByteArrayOutputStream OUTPUT = new ByteArrayOutputStream();
  private static final PrintStream CONSOLE = System.out;
  private static Site[] sites = {};
  private static OutputStream file;
  private static long written;
  private static int depth;
  private static Thread writer;
  private static int changesOfWriter;
  private static volatile long began = System.nanoTime();
  private static volatile boolean isReading;

  private Recorder() {}

  /** The rewritten program calls these. Each returns its last argument. */
  public static final class KnightsTourHook {
    // The program is compiled against this, because the compiler cannot see a class in memory.
    private static final String OUTLINE = "class " + HOOK + " { static native <T> T in(int s, T t);"
        + " static native int key(int s, int k); static native <T> T item(int s, T t);"
        + " static native <T> T wrote(int s, T t); static native void deepen(int by); }";

    private KnightsTourHook() {}

    public static <T> T in(int site, T target) {
      if (sites[site].isKept) sites[site].aimAt(target);
      return target;
    }

    public static int key(int site, int key) {
      if (sites[site].isKept) sites[site].descend(key);
      return key;
    }

    public static <T> T item(int site, T item) {
      if (sites[site].isKept) sites[site].take(item);
      return item;
    }

    public static <T> T wrote(int site, T value) {
      sites[site].count++;
      if (sites[site].isKept) sites[site].describeAlone();
      return value;
    }

    public static void deepen(int by) {
      depth += by;
    }
  }

  private enum Change { STORE, FIELD, ADD, DROP, PUT }

  /** A place in the program that writes. */
  private static final class Site {
    private final int number = sites.length;
    private final Change change;
    private final String field;
    private final int[] keys = new int[2];
    private int keyCount;
    private long count;
    private boolean isKept = true;
    private Object root;
    private Object knownRoot;
    private Object owner;
    private Object reached;
    private Object item;

    Site(Change change, String field) {
      this.change = change;
      this.field = field;
      sites = Arrays.copyOf(sites, number + 1);
      sites[number] = this;
    }

    void aimAt(Object target) {
      if (writer != Thread.currentThread()) changeWriter();
      root = target;
      reached = target;
      keyCount = 0;
      noteOldField();
    }

    void descend(int key) {
      keys[keyCount++ % keys.length] = key;
      owner = reached;
      reached = elementOf(owner, key);
      noteOldField();
    }

    void take(Object argument) {
      item = argument;
      if (root instanceof Map) reached = ((Map<?, ?>) root).get(argument);
    }

    private void noteOldField() {
      if (change == Change.FIELD) item = fieldsOf(reached).get(field);
    }

    void describeAlone() {
      synchronized (Recorder.class) {
        if (isKept && writer == Thread.currentThread()) describe();
      }
    }

    private void describe() {
      if (count == KEPT_PER_SITE || written > KEPT_BYTES) {
        isKept = false;
        note("mute", "" + number);
      } else if (change == Change.STORE) {
        Object now = elementOf(owner, keys[keyCount - 1]);
        if (reached == null && now != null && HOMES.size() < 100_000) {
          HOMES.put(now, keyCount == 1 ? List.of(keys[0]) : List.of(keys[0], keys[1]));
        }
        if (keyCount == 1 && numbersIn(now).size() > 1) {
          added(keys[0], now);
        } else {
          stored(reached, now);
        }
      } else if (change == Change.FIELD) {
        Map<String, Object> fields = fieldsOf(reached);
        Object now = fields.remove(field);
        // A node's square is where it was put, or else what its other fields say.
        if (keyCount == 0 && takeKeys(HOMES.containsKey(reached) ? HOMES.get(reached) : fields.values())) root = field;
        if (keyCount > 0) stored(item, now);
      } else if (root instanceof Map) {
        Object now = ((Map<?, ?>) root).get(item);
        if (!takeKeys(item) && item instanceof String) { // a map stands for a node
          Map<String, Object> fields = new TreeMap<>();
          ((Map<?, ?>) root).forEach( // the row must sort first
              (key, value) -> fields.put((key.toString().matches("[rxi].*") ? "0" : "1") + key, value));
          fields.keySet().removeIf(key -> key.substring(1).equals(item));
          if (takeKeys(fields.values())) root = ((String) item).intern();
        }
        if (keyCount > 0) stored(reached, now);
      } else if (change == Change.DROP) {
        open("@drop ").append(' ').append(((Collection<?>) root).size()).append('\n');
      } else {
        Collection<?> all = (Collection<?>) root;
        if (count == 1 && all.size() == 2) { // the list was made with the start in it
          all.stream().filter(other -> other != item).limit(1).forEach(first -> added(0, first));
        }
        added(all.size() - 1, item);
      }
    }

    private boolean takeKeys(Object square) {
      List<Integer> numbers = numbersIn(square);
      while (keyCount < Math.min(2, numbers.size())) {
        keys[keyCount] = numbers.get(keyCount);
        keyCount++;
      }
      return keyCount > 0;
    }

    private void stored(Object old, Object now) {
      open("@w ").append(' ').append(numberFor(old)).append(' ').append(numberFor(now));
      for (int i = 0; i < keyCount; i++) LINES.append(' ').append(keys[i]);
      LINES.append('\n');
    }

    private void added(int position, Object square) {
      List<Integer> numbers = numbersIn(square);
      if (numbers.isEmpty()) return;
      open("@add ").append(' ').append(position);
      numbers.stream().limit(2).forEach(each -> LINES.append(' ').append(each));
      LINES.append('\n');
    }

    private StringBuilder open(String tag) {
      if (LINES.length() > 1 << 16) flush();
      if (root != knownRoot) {
        knownRoot = root;
        String shape = "";
        Object inner = root;
        for (int i = 0; i < keyCount && lengthOf(inner) > 0; i++, inner = elementOf(inner, 0)) {
          shape += " " + lengthOf(inner);
        }
        note("in", number + " " + System.identityHashCode(root) + shape);
      }
      if (count <= TRACED_PER_SITE) {
        StackWalker.getInstance().walk(frames -> noteStack(frames.map(StackWalker.StackFrame::toStackTraceElement)));
      }
      return LINES.append(tag).append(number).append(' ').append(depth);
    }
  }

  /** A search may have a thread of its own, but several that take turns cannot be followed. */
  private static synchronized void changeWriter() {
    if (writer != null && writer.isAlive() && ++changesOfWriter == 2) {
      for (Site site : sites) site.isKept = false;
      note("threads", "");
    }
    writer = Thread.currentThread();
  }

  private static int lengthOf(Object row) {
    if (row instanceof List) return ((List<?>) row).size();
    return row != null && row.getClass().isArray() ? Array.getLength(row) : 0;
  }

  private static Object elementOf(Object row, int key) {
    if (key < 0 || key >= lengthOf(row)) return null;
    if (row instanceof int[]) return ((int[]) row)[key];
    if (row instanceof Object[]) return ((Object[]) row)[key];
    return row instanceof List ? ((List<?>) row).get(key) : Array.get(row, key);
  }

  private static Map<String, Object> fieldsOf(Object object) {
    Map<String, Object> values = new LinkedHashMap<>();
    for (Field field : object == null ? new Field[0] : object.getClass().getDeclaredFields()) {
      if (Modifier.isStatic(field.getModifiers()) || !field.getType().isPrimitive()) continue;
      try {
        if (field.trySetAccessible()) values.put(field.getName(), field.get(object));
      } catch (IllegalAccessException impossible) {
        throw new AssertionError(impossible);
      }
    }
    return values;
  }

  /** The whole numbers that a square is made of. */
  private static List<Integer> numbersIn(Object square) {
    List<Integer> numbers = new ArrayList<>();
    if (square instanceof Number) {
      numbers.add(((Number) square).intValue());
    } else if (square instanceof String) {
      Matcher digits = Pattern.compile("-?\\d{1,9}").matcher((String) square);
      while (digits.find()) numbers.add(Integer.valueOf(digits.group()));
    } else if (square instanceof int[] && lengthOf(square) <= 4) {
      for (int each : (int[]) square) numbers.add(each);
    } else if (!(square instanceof Boolean || square instanceof Character)) {
      for (Object part : square instanceof Collection ? (Collection<?>) square : fieldsOf(square).values()) {
        if (part instanceof Integer) numbers.add((Integer) part);
      }
    }
    return numbers;
  }

  /** What a square holds. */
  private static long numberFor(Object value) {
    if (value instanceof Number) return ((Number) value).longValue();
    if (value instanceof Boolean) return (Boolean) value ? 1 : 0;
    if (value instanceof String || value instanceof Character || value instanceof Enum) return value.hashCode();
    return value == null ? Integer.MIN_VALUE : 1;
  }

  private static void note(String tag, String text) {
    if (LINES.length() > 0 && LINES.charAt(LINES.length() - 1) != '\n') LINES.append('\n');
    for (String line : text.split("\r\n|\r|\n", -1)) LINES.append("@" + tag + " " + line + "\n");
  }

  private static Void noteStack(Stream<StackTraceElement> frames) {
    StringJoiner numbers = new StringJoiner(" ");
    frames.filter(frame -> SOURCES.containsKey(frame.getFileName())).limit(8).forEach(frame -> {
      String place = frame.getFileName() + ":" + frame.getLineNumber();
      if (PLACES.putIfAbsent(place, PLACES.size()) == null) note("line", place);
      numbers.add("" + PLACES.get(place));
    });
    note("from", numbers.toString());
    return null;
  }

  private static synchronized void flush() {
    try {
      written += LINES.length();
      file.write(LINES.toString().getBytes(UTF_8));
      LINES.setLength(0);
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  private static synchronized void finish(String how) {
    double seconds = (System.nanoTime() - began) / 1e9;
    for (Site site : sites) note("count", site.number + " " + site.count);
    note("out", new String(OUTPUT.toByteArray(), UTF_8));
    note("end", how + " " + Math.round(seconds * 1000) / 1000.0);
    flush();
    CONSOLE.println("\nThe recording is in recording.txt.");
    Runtime.getRuntime().halt(0);
  }

  /** Puts calls of the hooks round each write. It adds no line, so the lines keep their numbers. */
  private static final class Rewriter extends TreePathScanner<Void, Void> {
    private final TreeMap<Long, String> insertions = new TreeMap<>();
    private final JavacTask task;
    private final Trees trees;
    private final CompilationUnitTree unit;
    private MethodTree method;
    private boolean recurses;

    Rewriter(JavacTask task, CompilationUnitTree unit) {
      this.task = task;
      this.trees = Trees.instance(task);
      this.unit = unit;
    }

    String rewrite(String source) {
      scan(unit, null);
      StringBuilder text = new StringBuilder(source);
      insertions.descendingMap().forEach((at, more) -> text.insert(at.intValue(), more));
      return text.toString();
    }

    // What holds a tree is always wrapped before the tree itself.
    private void wrap(Tree tree, String before, String after) {
      insertions.merge(trees.getSourcePositions().getStartPosition(unit, tree), before, String::concat);
      insertions.merge(trees.getSourcePositions().getEndPosition(unit, tree), after, (a, b) -> b + a);
    }

    private void hook(Tree tree, String name, Site site) {
      wrap(tree, " " + HOOK + "." + name + "(" + site.number + ", ", ")");
    }

    private boolean isA(Tree tree, Class<?> kind) {
      TypeMirror type = trees.getTypeMirror(new TreePath(getCurrentPath(), tree));
      TypeMirror wanted = task.getElements().getTypeElement(kind.getName()).asType();
      return type != null && type.getKind().name().equals("DECLARED")
          && task.getTypes().isSubtype(type, task.getTypes().erasure(wanted));
    }

    /** Follows board[r][c] or rows.get(r) down from its root, through at most `most` indices. */
    private void hookIndices(ExpressionTree tree, int most, Site site) {
      if (most > 0 && tree instanceof ArrayAccessTree) {
        hook(((ArrayAccessTree) tree).getIndex(), "key", site);
        hookIndices(((ArrayAccessTree) tree).getExpression(), most - 1, site);
      } else if (most > 0 && nameCalledBy(tree).equals("get") && receiverOf(tree) != null
          && isA(receiverOf(tree), List.class)) {
        hook(((MethodInvocationTree) tree).getArguments().get(0), "key", site);
        hookIndices(receiverOf(tree), most - 1, site);
      } else {
        hook(tree, "in", site);
      }
    }

    private static String nameCalledBy(Tree tree) {
      if (!(tree instanceof MethodInvocationTree)) return "";
      ExpressionTree called = ((MethodInvocationTree) tree).getMethodSelect();
      return "" + (called instanceof MemberSelectTree ? ((MemberSelectTree) called).getIdentifier() : called);
    }

    private static ExpressionTree receiverOf(Tree call) {
      ExpressionTree called = ((MethodInvocationTree) call).getMethodSelect();
      ExpressionTree receiver = called instanceof MemberSelectTree ? ((MemberSelectTree) called).getExpression() : null;
      return "super".equals("" + receiver) ? null : receiver;
    }

    private void hookStore(ExpressionTree store, ExpressionTree variable) {
      if (variable instanceof ArrayAccessTree) {
        Site site = new Site(Change.STORE, null);
        hook(store, "wrote", site);
        hookIndices(variable, 2, site);
        return;
      }
      Element field = trees.getElement(new TreePath(getCurrentPath(), variable));
      if (method == null || method.getReturnType() == null || field == null || field.getKind() != ElementKind.FIELD
          || field.getModifiers().toString().contains("static") || !field.asType().getKind().isPrimitive()
          || store instanceof UnaryTree) {
        return;
      }
      Site site = new Site(Change.FIELD, field.getSimpleName().toString());
      Element owner = trees.getElement(trees.getPath(unit, method)).getEnclosingElement();
      if (variable instanceof MemberSelectTree && !variable.toString().startsWith("super")) {
        hook(store, "wrote", site);
        hookIndices(((MemberSelectTree) variable).getExpression(), 2, site);
      } else if (variable instanceof IdentifierTree && owner.equals(field.getEnclosingElement())) {
        hook(store, "wrote", site);
        wrap(variable, HOOK + ".in(" + site.number + ", this).", "");
      }
    }

    @Override
    public Void visitAssignment(AssignmentTree tree, Void none) {
      hookStore(tree, tree.getVariable());
      return super.visitAssignment(tree, none);
    }

    @Override
    public Void visitCompoundAssignment(CompoundAssignmentTree tree, Void none) {
      hookStore(tree, tree.getVariable());
      return super.visitCompoundAssignment(tree, none);
    }

    @Override
    public Void visitUnary(UnaryTree tree, Void none) {
      if (tree.getKind().name().endsWith("CREMENT")) hookStore(tree, tree.getExpression());
      return super.visitUnary(tree, none);
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, Void none) {
      String name = nameCalledBy(call);
      recurses |= method != null && method.getName().contentEquals(name);
      ExpressionTree receiver = receiverOf(call);
      List<? extends ExpressionTree> arguments = call.getArguments();
      Change change = null;
      if (receiver != null && isA(receiver, Collection.class)) {
        if (name.matches("add|addLast|addFirst|push|offer") && arguments.size() == 1) change = Change.ADD;
        if (name.matches("(remove|poll)(Last|First)?|pop")) change = Change.DROP;
        if (name.equals("set") && arguments.size() == 2) change = Change.STORE;
      } else if (receiver != null && isA(receiver, Map.class) && name.matches("put|remove")) {
        change = Change.PUT;
      }
      if (change != null) hookCall(call, new Site(change, null));
      return super.visitMethodInvocation(call, none);
    }

    private void hookCall(MethodInvocationTree call, Site site) {
      Tree statement = getCurrentPath().getParentPath().getLeaf();
      if (!trees.getTypeMirror(getCurrentPath()).getKind().name().equals("VOID")) {
        hook(call, "wrote", site);
      } else if (statement instanceof ExpressionStatementTree) {
        wrap(statement, "{", HOOK + ".wrote(" + site.number + ", 0);}");
      }
      hookIndices(receiverOf(call), site.change == Change.STORE ? 1 : 0, site);
      if (site.change == Change.DROP) return;
      hook(call.getArguments().get(0), site.change == Change.STORE ? "key" : "item", site);
    }

    @Override
    public Void visitMethod(MethodTree tree, Void none) {
      final MethodTree outer = method;
      final boolean outerRecurses = recurses;
      method = tree;
      recurses = false;
      super.visitMethod(tree, none);
      if (recurses && tree.getReturnType() != null) {
        wrap(tree.getBody(), "{" + HOOK + ".deepen(1); try ", " finally {" + HOOK + ".deepen(-1);}}");
      }
      method = outer;
      recurses = outerRecurses;
      return null;
    }
  }

  /** Compiles in memory. Any file may hold a public class of any name. */
  private static final class Compiler extends ClassLoader {
    private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    private final Map<String, ByteArrayOutputStream> classes = new LinkedHashMap<>();
    private final List<String> errors = new ArrayList<>();

    JavacTask task(Map<String, String> sources) {
      List<JavaFileObject> files = new ArrayList<>();
      sources.forEach((name, text) -> files.add(new SourceFile(name, text)));
      JavaFileManager disk = javac.getStandardFileManager(null, null, UTF_8);
      JavaFileManager memory = new ForwardingJavaFileManager<JavaFileManager>(disk) {
        @Override
        public JavaFileObject getJavaFileForOutput(Location at, String name, JavaFileObject.Kind kind, FileObject from) {
          return new SourceFile(name, "") {
            @Override
            public OutputStream openOutputStream() {
              return classes.merge(name, new ByteArrayOutputStream(), (old, now) -> now);
            }
          };
        }
      };
      errors.clear();
      DiagnosticListener<JavaFileObject> listener = found -> {
        if (found.getKind() != Diagnostic.Kind.ERROR) return;
        String name = found.getSource() == null ? "" : found.getSource().getName();
        errors.add(name + ":" + found.getLineNumber() + ": " + found.getMessage(Locale.ROOT).replaceAll("\\s+", " "));
      };
      List<String> options = List.of("-proc:none", "-sourcepath", "", "-implicit:none", "-Xlint:none");
      return (JavacTask) javac.getTask(null, memory, listener, options, null, files);
    }

    // The program's own classes come first, so that one of them may be called Recorder too.
    @Override
    protected Class<?> loadClass(String name, boolean resolves) throws ClassNotFoundException {
      if (name.equals(HOOK)) return KnightsTourHook.class;
      if (!classes.containsKey(name)) return super.loadClass(name, resolves);
      Class<?> known = findLoadedClass(name);
      return known != null ? known : defineClass(name, classes.get(name).toByteArray(), 0, classes.get(name).size());
    }

    Method compileToMain() throws IOException, ClassNotFoundException {
      JavacTask original = task(SOURCES);
      Iterable<? extends CompilationUnitTree> units = original.parse();
      if (errors.isEmpty()) original.analyze();
      if (!errors.isEmpty()) return null;
      Map<String, String> rewritten = new LinkedHashMap<>();
      for (CompilationUnitTree unit : units) {
        String name = unit.getSourceFile().getName();
        rewritten.put(name, new Rewriter(original, unit).rewrite(SOURCES.get(name)));
      }
      rewritten.put(HOOK + ".java", KnightsTourHook.OUTLINE);
      if (!task(rewritten).call()) task(SOURCES).call(); // it can still be judged by what it prints
      Method main = null;
      String first = "/" + SOURCES.keySet().iterator().next(); // its main counts, if there are several
      for (String name : classes.keySet()) {
        boolean isFirst = first.endsWith("/" + name.substring(name.lastIndexOf('.') + 1) + ".java");
        for (Method method : loadClass(name).getDeclaredMethods()) {
          boolean isMain = method.toString().matches("public static .*void .*\\.main\\(java.lang.String\\[]\\).*");
          if (isMain && (main == null || isFirst)) main = method;
        }
      }
      if (main == null) errors.add("no class has a public static void main(String[] args)");
      return main;
    }
  }

  private static class SourceFile extends SimpleJavaFileObject {
    private final String name;
    private final String text;

    SourceFile(String name, String text) {
      super(URI.create("string:///" + java.net.URLEncoder.encode(name, UTF_8).replace("+", "%20")), Kind.SOURCE);
      this.name = name;
      this.text = text;
    }

    @Override
    public String getName() {
      return name;
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind wanted) {
      return !simpleName.endsWith("-info");
    }

    @Override
    public CharSequence getCharContent(boolean ignoresErrors) {
      return text;
    }
  }

  // All classes are put in one package with the hook, wherever their files say that they lie.
  private static void readSources(List<String> paths) throws IOException {
    for (String path : paths) {
      String text = new String(Files.readAllBytes(Paths.get(path)), UTF_8).replace("\uFEFF", "");
      SOURCES.put(Paths.get(path).getFileName().toString(), text);
      note("file", Paths.get(path).getFileName().toString());
      note("text", text);
    }
    String all = String.join("\n", SOURCES.values());
    Matcher declared = Pattern.compile("(?m)^[ \t]*package\\h+([^\\s;]+)\\h*;").matcher(all);
    while (declared.find()) {
      String folder = Pattern.quote(declared.group(1));
      String own = "(?m)^[ \t]*(package\\h+" + folder + "|import\\h+" + folder + "\\.[^\\s;.]+)\\h*;";
      SOURCES.replaceAll((name, text) -> text.replaceAll(own, ""));
    }
  }

  /** Keeps what is typed, and the end of what is printed. */
  private static void takeOverConsole(boolean isQuiet) {
    System.setOut(new PrintStream(new OutputStream() {
      @Override
      public void write(int one) {
        write(new byte[] {(byte) one}, 0, 1);
      }

      @Override
      public void write(byte[] bytes, int from, int count) {
        if (!isQuiet) CONSOLE.write(bytes, from, count);
        if (OUTPUT.size() > 2 * KEPT_OUTPUT) {
          byte[] all = OUTPUT.toByteArray();
          OUTPUT.reset();
          OUTPUT.write(all, all.length - KEPT_OUTPUT, KEPT_OUTPUT);
        }
        OUTPUT.write(bytes, from, count);
      }
    }, true, UTF_8));
    // It gives a line at a time, as a terminal does, since a program may make a Scanner for each.
    System.setIn(new BufferedInputStream(new FilterInputStream(System.in) {
      @Override
      public int available() {
        return 0;
      }

      @Override
      public int read(byte[] bytes, int from, int most) throws IOException {
        if (most == 0) return 0;
        final long asked = System.nanoTime();
        isReading = true;
        int count = 0;
        for (int next = 0; count < most && next != '\n'; ++count) {
          next = in.read();
          if (next < 0) break;
          bytes[from + count] = (byte) next;
        }
        began += System.nanoTime() - asked; // typing is not searching
        isReading = false;
        note(count == 0 ? "starved" : "input", new String(bytes, from, count, UTF_8).stripTrailing());
        return count == 0 ? -1 : count;
      }
    }));
  }

  private static void run(Method main, String[] arguments) {
    try {
      main.setAccessible(true);
      main.invoke(null, (Object) arguments);
    } catch (ReflectiveOperationException | ExceptionInInitializerError wrapped) {
      Throwable error = wrapped.getCause() == null ? wrapped : wrapped.getCause();
      noteStack(Arrays.stream(error.getStackTrace()));
      note("error", error.toString().replaceFirst("^java\\.\\w+\\.", "").replaceAll("\\s+", " "));
      finish(error instanceof OutOfMemoryError ? "memory" : "crash");
    }
  }

  private static void keepTime(Thread program, double seconds) throws InterruptedException {
    long writes = 0;
    double writtenAt = 0;
    for (double now = 0; now < seconds || isReading; now = (System.nanoTime() - began) / 1e9) {
      program.join(50);
      if (program.getThreadGroup() == null && Thread.activeCount() <= 1) finish("done");
      long before = writes;
      writes = Arrays.stream(sites).mapToLong(site -> site.count).sum();
      if (writes != before) writtenAt = now;
    }
    for (Site site : sites) site.isKept = false;
    StackTraceElement[] stack = program.getStackTrace();
    Thread.sleep(20); // the program may be in the middle of a line
    noteStack(Arrays.stream(stack));
    finish(!program.isAlive() ? "done" : writtenAt > seconds / 2 ? "time" : "stalled");
  }

  public static void main(String[] all) throws Exception {
    List<String> words = new ArrayList<>(List.of(all));
    List<String> rest = words.subList(words.contains("--") ? words.indexOf("--") : words.size(), words.size());
    final String[] arguments = rest.stream().skip(1).toArray(String[]::new);
    rest.clear();
    int at = words.indexOf("--seconds");
    final double seconds = at < 0 ? 5 : Double.parseDouble(words.remove(at + 1));
    final boolean isQuiet = words.contains("--quiet");
    words.removeIf(word -> word.startsWith("--"));
    if (words.isEmpty()) {
      System.err.println("Usage: java Recorder.java Tour.java [MORE.java...] [--seconds N] [-- ARGUMENT...]");
      System.exit(2);
    }
    file = new FileOutputStream("recording.txt");
    readSources(words);
    Compiler compiler = new Compiler();
    Method main = compiler.compileToMain();
    if (main == null) {
      note("error", compiler.errors.get(0));
      finish("error");
    }
    takeOverConsole(isQuiet);
    Runtime.getRuntime().addShutdownHook(new Thread(() -> finish(isInExit() ? "done" : "time")));
    Thread program = new Thread(null, () -> run(main, arguments), "main", 8 << 20);
    began = System.nanoTime();
    program.start();
    keepTime(program, seconds);
  }

  /** Whether the program has called System.exit. Otherwise the user has pressed Ctrl+C. */
  private static boolean isInExit() {
    return Thread.getAllStackTraces().values().stream().flatMap(Arrays::stream)
        .anyMatch(frame -> frame.getClassName().equals("java.lang.System") && frame.getMethodName().equals("exit"));
  }
}
