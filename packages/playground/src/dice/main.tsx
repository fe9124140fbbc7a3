import { mount } from "../shell/mount.js";
import { DicePage } from "./page.js";

mount(<DicePage />, "dice");
