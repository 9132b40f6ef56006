// The app's entry. The order matters: the worker must be the host before the first page asks for anything.
import "./hosting.js";
import "../main.js";
