import { mount } from "../shell/mount.js";
import { AdventurePage } from "./page.js";

mount(<AdventurePage />, "adventure");
