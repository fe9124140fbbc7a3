import { mount } from "../shell/mount.js";
import { YahtzeePage } from "./page.js";

mount(<YahtzeePage />, "yahtzee");
