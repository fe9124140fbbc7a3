import { mount } from "../shell/mount.js";
import { HomePage } from "./page.js";

mount(<HomePage />);
