import { mount } from "../shell/mount.js";
import { StoryPage } from "./page.js";

mount(<StoryPage />, "story");
